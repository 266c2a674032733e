from argraft_core.api.changes import Changes, VoiceLessonsRequest
from argraft_core.api.placer import ScoreRequest
from argraft_placer.service import open_scratch_placer
from argraft_points.sides import first_query
from support.town import AIR, CHILDREN, DISABLED

IN_DOUBT = "The ring road carries about twenty thousand vehicles on an ordinary working day."


def lessons(town):
    return town.store.changes.get_voice_lessons(VoiceLessonsRequest(map_id="cars")).lessons


def test_a_decision_changes_a_waiting_suggestions_scores_and_its_undo_restores_them(town):
    *decided, waiting = town.say(*DISABLED)
    before = town.scores(waiting)
    merge = town.decide("merge", decided, into_id="1.2")
    town.settle()
    taught = town.scores(waiting)
    assert taught[1][0].node_id == "1.2"
    assert taught[1][0].score > 2 * next(each.score for each in before[1] if each.node_id == "1.2")
    town.store.undo(merge.action)
    town.settle()
    assert (town.scores(waiting), lessons(town)) == (before, [])


def test_nothing_learned_from_a_post_outlives_its_deletion(town):
    (waiting,) = town.say(DISABLED[0])
    before = town.scores(waiting)
    merged, unticked = town.say(*DISABLED[1:3])
    town.decide("merge", [merged], unticked_ids=[unticked], into_id="1.2")
    town.settle()
    assert town.scores(waiting) != before
    town.delete(merged)
    assert [lesson.confirmed for lesson in lessons(town)] == [False]
    town.delete(unticked)
    assert (town.scores(waiting), lessons(town)) == (before, [])


def test_a_flip_teaches_the_side_of_later_suggestions_and_replicas_agree(town):
    town.decide("accept", town.say(*DISABLED[:4]), relation="pro")
    (later,) = town.say(DISABLED[4])
    suggestion = town.suggestion(later)
    assert suggestion.argument.stance == "pro"
    assert {each.relation for each in suggestion.candidates if each.node_id == "1"} <= {"pro"}
    assert [each.suggestion.id for each in town.store.queue(stance="pro").entries] == [later]
    request = ScoreRequest(map_id="cars", voices=[first_query(later, suggestion.argument)])
    with open_scratch_placer(town.store.services[Changes]) as replica:
        assert replica.score_voices(request) == town.placer.score_voices(request)


def test_likely_voices_teach_nothing(town):
    town.say(AIR, AIR)
    assert (len(town.likely("1.1").voices), lessons(town)) == (2, [])


def test_an_authors_other_posts_tell_a_side_until_they_go_or_the_map_says_no(town):
    (doubtful,) = town.say(IN_DOUBT, author="kim")
    alone, _ = town.scores(doubtful)
    others = town.say(*CHILDREN, author="kim")
    assert town.scores(doubtful)[0] > alone + 0.05
    (concession,) = town.say(DISABLED[3], author="kim")
    assert town.suggestion(concession).argument.stance == "con"
    town.store.configure(author_sides=False)
    town.settle()
    assert town.scores(doubtful)[0] == alone
    town.store.configure(author_sides=True)
    town.settle()
    for each in (*others, concession):
        town.delete(each)
    assert town.scores(doubtful)[0] == alone


def test_a_declared_side_settles_a_doubt_and_leaves_a_supporter_their_worry(town):
    sides = [town.suggestion(*town.say(IN_DOUBT, stance=each)).argument.stance for each in ("pro", "con")]
    assert sides == ["pro", "con"]
    assert town.suggestion(*town.say(DISABLED[3], stance="pro")).argument.stance == "con"


def test_a_reply_leans_against_the_post_that_it_answers(town):
    town.say(CHILDREN[0])
    (alone,), (reply,) = town.say(IN_DOUBT), town.say(IN_DOUBT, reply_to="p1")
    assert town.scores(reply)[0] < town.scores(alone)[0]


def test_an_undone_node_leaves_no_trace_in_the_sides_of_what_came_meanwhile(town):
    (before,) = town.say(DISABLED[1])
    accepted = town.decide("accept", town.say(DISABLED[2]), relation="pro")
    (meanwhile,) = town.say(DISABLED[1])
    town.store.undo(accepted.action)
    town.settle()
    assert town.scores(meanwhile) == town.scores(before)
