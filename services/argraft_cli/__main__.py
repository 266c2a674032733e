from argraft_cli.main import main

main()
