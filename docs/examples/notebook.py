"""Mining and placing with no server."""

from argraft_api import Argraft, Post
from argraft_cli.demo import MAP_FILE

with Argraft(MAP_FILE) as argraft:
    text = "Thanks, all. Closing the centre to cars would ruin the small shops that depend on passing trade."
    for argument in argraft.mine(text, topic="The town centre should be closed to private cars."):
        print("claim:", argument.stance, argument.text)

    for candidate in argraft.place("Vans could deliver to the shops before ten.", top=3).candidates:
        print("parent:", f"{candidate.score:.2f}", candidate.relation, candidate.text)

    for suggestion in argraft.suggest([Post(id="1", map_id="cars", text=text)]):
        print("suggestion:", suggestion.lane, suggestion.candidates[0].node_id, suggestion.argument.text)
