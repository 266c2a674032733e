"""Model-written answers to an open question."""

QUESTION = "What should change in our town?"
BY_THEME = {
    "housing": [
        "More affordable housing",
        "We need affordable housing for young families.",
        "Build affordable housing that nurses and teachers can pay for.",
        "Rents are too high, so the council should cap rents.",
        "Turn the empty offices into flats and housing.",
        "Landlords should have to repair damp housing.",
        "Sheltered housing for older residents",
    ],
    "buses": [
        "Cheaper buses please",
        "Bus fares should be cheaper.",
        "Buses should run later in the evening.",
        "Can we get evening buses to the villages?",
        "Run the buses on Sundays too.",
        "Every bus stop needs a shelter and a timetable.",
        "A direct bus to the hospital",
    ],
    "parks": [
        "Plant more trees in the parks.",
        "The parks need more trees for shade.",
        "A new playground in the park",
        "Repair the playground in the park by the river.",
        "Let wild flowers grow in the parks.",
        "The parks need benches and picnic tables.",
    ],
    "parking": [
        "We need more parking in the centre.",
        "More parking near the shops in the centre",
        "No more parking in the centre.",
        "Parking should be free on Saturdays.",
        "Fine drivers for parking on the pavement.",
    ],
}
WISHES = [text for texts in BY_THEME.values() for text in texts]
CHATTER = ["Thanks!", "No comment", "N/A", "I agree"]
GERMAN = [
    "Wir brauchen dringend mehr bezahlbare Wohnungen in der Innenstadt.",
    "Die Busse sollten abends länger fahren und weniger kosten.",
    "Im Stadtpark fehlen Bäume, Bänke und ein neuer Spielplatz.",
]
