"""Maps whose text is some format's syntax."""

from hypothesis import strategies as st

from argraft_core.maps import ArgumentMap, Citation, Link, Node

SYNTAX = [
    *[
        "[1]",
        "[a](b)",
        "[T]: x",
        "<b>",
        "<T>: x",
        "{b}",
        "{a: 1} ",
        "snake_case",
        "_a_",
        "**a**",
        "#1",
        "# h",
        "`",
    ],
    *[
        ":smile:",
        ".v.",
        "a.b_c.d",
        ".->.",
        "https://example.org/a_(b)?c=1&d",
        "// c",
        "/* c */",
        "<!-- c -->",
        "@[a]",
    ],
    *[
        "-> See 1.1.",
        "-> See discussion #4: x",
        "1.1. Pro: x",
        "1.",
        "2. two",
        "1.2 Con:",
        "(1)",
        "----",
        "===",
        "+ a",
    ],
    *[
        "Pro:",
        "Thesis: ",
        "Sources:",
        "[1] x",
        "[1]: x",
        "- Con: x",
        "* a",
        "Discussion Title: x",
        "```",
        "~~~",
        "!",
    ],
    *[
        "=SUM(A1)",
        "+1",
        "-1",
        "@a",
        "'",
        "'=1",
        '"',
        '""',
        ",",
        ";",
        "|",
        "\\",
        "\\(",
        "\\n",
        "_x0041_",
        "&amp;",
    ],
    *[
        "</text>",
        "<script>alert(1)</script>",
        "]]>",
        "\n",
        "\n\n",
        "\r\n",
        "\t",
        " ",
        "  ",
        "\x1b[31m",
        "\u2028",
    ],
    *["é", "車", "👩‍💻", "שלום", "：", "•", "\xa0", "\ufeff", "word", "text", "id", "null", "0"],
]
texts = st.lists(st.sampled_from(SYNTAX) | st.text(max_size=3), min_size=1, max_size=7).map("".join)
wordings = texts.filter(str.strip)
ids = st.text("ab1.- _[]%=é/'", min_size=1, max_size=4).map(str.strip).filter(bool)
citations = st.builds(Citation, url=texts.map("https://example.org/{}".format), label=st.just("") | texts)
sides = st.sampled_from(["pro", "con"])


@st.composite
def awkward_maps(draw):
    node_ids = draw(st.lists(ids, min_size=1, max_size=7, unique=True))
    root_side = st.none() if draw(st.booleans()) else sides
    nodes = []
    for position, node_id in enumerate(node_ids):
        parent = draw(st.sampled_from(node_ids[:position])) if position else None
        side = parent and draw(root_side if parent == node_ids[0] else sides)
        sources = draw(st.lists(citations, max_size=2))
        nodes.append(
            Node(id=node_id, text=draw(wordings), parent_id=parent, relation=side, citations=sources)
        )
    free = [
        (node.id, other) for node in nodes for other in node_ids if other not in (node.id, node.parent_id)
    ]
    pairs = draw(st.lists(st.sampled_from(free), max_size=2, unique=True)) if free else []
    links = [Link(node_id=node_id, parent_id=parent, relation=draw(sides)) for node_id, parent in pairs]
    return ArgumentMap(id="m", title=draw(st.just("") | texts), nodes=nodes, links=links)
