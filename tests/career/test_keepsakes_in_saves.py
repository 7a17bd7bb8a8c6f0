"""What a hero has brought from another adventure comes back from a save as it was."""

from tests.career.playing import begun, choose, reopened
from tests.play.stories import story
from tests.play.test_things import bringing, keepsake


def test_a_borrowed_stack_keeps_its_count_through_a_save_and_an_undo():
    sequel = story("""
        items: {gold: {from: barrow}}
        scenes:
          gate: {choices: [{say: Pay, if: has(gold), lose: gold}, {say: Stop, go: home}]}
          home: {end: win}
    """)
    hall, career = begun(sequel, bringing(keepsake("gold", stack=99, amount=50)))
    career = reopened(hall, choose(career, "Pay", "Pay"), sequel)
    assert [item.amount for item in career.run.items] == [48]
    career.undo()
    assert [item.amount for item in choose(career, "Stop").hero.keepsakes] == [49]
