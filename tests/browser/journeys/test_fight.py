"""Running a fight: the pad, the bare path, corrections, undo and the keyboard."""

import pytest
from playwright.sync_api import expect

from browser.harness import reload_app
from browser.journeys.steps import answer, expect_text, expect_tile, harm, visit
from tools.driver import GAMES, starting

WAKE_LOCK = """
window.locksHeld = 0;
navigator.wakeLock.request = async () => {
    locksHeld += 1;
    return { release: async () => { locksHeld -= 1 } };
};
"""


def double_tap(page, key, second_count=1):
    """Two taps that are 100 ms apart by their own time stamps, however busy the machine is."""
    box, session = key.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left"}
    now = page.evaluate("Date.now() / 1000")
    for moment, count in ((now, 1), (now + 0.1, second_count)):
        click = spot | {"timestamp": moment, "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", click | {"type": kind})


FINGER = pytest.param(1, id="finger", marks=pytest.mark.browser_context_args(has_touch=True))


@pytest.mark.parametrize("second_count", [FINGER, pytest.param(2, id="mouse")])
def test_a_double_tap_on_a_forms_key_presses_nothing_beneath_it(referee, second_count):
    visit(referee, "S&W", "Party")
    referee.press("Paste")
    referee.fill({"Stat blocks": "Mirabel (Ftr3): HP 20; long sword"})
    referee.press("Read", "Add to the party", "More for Mirabel", starting("Level up"))
    referee.fill({"Hit points gained": 5})
    referee.page.wait_for_timeout(310)
    double_tap(referee.page, referee.button("Level up"), second_count)  # Delete is beneath it.
    expect_text(referee.dialog, "To level 5")
    referee.press("Close")
    expect_tile(referee, "Mirabel", "25 of 25 hp")


def test_a_double_tap_enters_one_roll_and_a_closed_tab_keeps_half_a_round(referee, new_tab):
    referee.sample("AFF")
    double_tap(referee.page, referee.button("7"))
    expect(referee.prompt).to_have_text("Borin's combat roll, 2d6")
    referee.roll(7)
    expect_text(referee.results, "Entered: Anya 7 · Borin 7")
    referee.page.close()

    referee = new_tab()
    expect_text(referee.results, "Entered: Anya 7 · Borin 7")
    answer(referee, ("Cass's combat roll, 2d6", 9))
    referee.tap("Fix a roll", starting("Borin's combat roll, 2d6: 7"))
    referee.roll(11)
    expect_text(referee.results, "Entered: Anya 7 · Borin 11 · Cass 9")
    referee.tap("Fix a roll", starting("Anya's combat roll, 2d6: 7"), "Goblin 7")
    expect_text(referee.notice, "Fixed.")
    expect_text(referee.results, "Entered: Anya 7 · Borin 11 · Cass 9")
    referee.press("Undo", "Undo", "Undo")
    expect(referee.prompt).to_have_text("Cass's combat roll, 2d6")
    expect_text(referee.results, "Entered: Anya 7 · Borin 7")


def test_the_bare_path_retargeting_and_numbers_that_never_change(referee):
    referee.sample("AFF")
    referee.pick("Anya", "Goblin 7")
    expect_tile(referee, "Anya", "attacking Goblin 7")

    place = referee.tile("Goblin 6").bounding_box()
    referee.pick("Goblin 2", "Goblin 5")
    referee.press("5 damage")
    expect_text(referee.results, "Goblin 2 loses 5 STAMINA.", "Goblin 5 loses 5 STAMINA.")
    assert referee.tile("Goblin 6").bounding_box() == place
    assert "attacking Goblin 2" not in referee.roster()[1]

    referee.pick("Goblin 1")
    referee.tap("Several")
    referee.pick("Anya")
    referee.press("3 damage")
    referee.pick("Anya")
    referee.press("Heal 1")
    referee.pick("Goblin 3")
    referee.tap("More", "Flee", "Add combatants")
    referee.fill({"Search": "goblin"})
    referee.tap(starting("Goblin · 8 in the fight"), "Add 2", "Close")
    referee.pick("Goblin 3")
    referee.tap("More", "Return")

    reload_app(referee.page)
    expect_tile(referee, "Anya", "12 of 14 STAMINA")
    goblins = [tile.split(" of ")[0] for tile in referee.roster() if tile.startswith("Goblin")]
    left = {1: 2, 2: 0, 5: 0}
    assert goblins == [f"Goblin {n}, {left.get(n, 5)}" for n in range(1, 11)]


@pytest.mark.parametrize("game", GAMES)
def test_undo_and_redo_cross_a_reload_and_show_the_same_dice(referee, game):
    referee.sample(game, real_dice=False)
    start = referee.roster()
    referee.press("Play round")
    after, dice = referee.roster(), referee.results.text_content()
    assert after != start
    harm(referee, "Ogre", 1)
    referee.press("Undo")

    reload_app(referee.page)
    referee.press("Undo")
    assert referee.roster() == start
    expect_text(referee.title, "Round 1")
    referee.press("Redo")
    assert (referee.roster(), referee.results.text_content()) == (after, dice)
    referee.press("Redo")
    expect_text(referee.results, "Ogre loses 1 ")
    expect(referee.button("Redo")).to_be_disabled()


def test_a_paused_fight_waits_and_only_a_fight_keeps_the_screen_awake(referee):
    page = referee.page
    page.evaluate(f"() => {{ {WAKE_LOCK} }}")
    referee.sample("AFF")
    page.wait_for_function("() => locksHeld === 1")
    harm(referee, "Ogre", 4)
    referee.roll(9)
    referee.menu("Pause")
    page.wait_for_function("() => locksHeld === 0")

    referee.tap("Sample S&W fight")
    harm(referee, "Ogre", 1)
    referee.tap("Home", starting("AFF sample AFF · round 1"))
    expect_tile(referee, "Ogre", "6 of 10 STAMINA")
    expect_text(referee.results, "Entered: Anya 9")
    referee.tap("Home", starting("S&W sample S&W · round 1"))
    expect_tile(referee, "Ogre", "18 of 19 hp")


@pytest.mark.browser_context_args(viewport={"width": 1280, "height": 720})
def test_the_keyboard_alone_plays_a_round_and_results_are_announced(referee):
    keys, spoken = referee.page.keyboard, referee.page.locator("[aria-live=polite]")
    referee.seed(1)
    keys.press("Tab")
    expect(referee.button("Sample AFF fight")).to_be_focused()
    keys.press("Enter")
    expect_text(spoken, "Anya's combat roll, 2d6")

    keys.press("?")
    expect_text(referee.dialog, "Enter a real roll", "Undo")
    keys.press("Escape")
    for key in ("ArrowRight", "Space", "2", "Enter"):
        keys.press(key)
    expect_text(spoken, "Anya loses 2 STAMINA.")
    keys.press("Control+z")
    expect_tile(referee, "Anya", "14 of 14 STAMINA")

    keys.type("11\n10\n9\n8\n")
    expect_text(referee.results, "Anya 11 · Borin 10 · Cass 9 · Dunn 8")
    for _ in range(20):
        if "Round 1" in referee.title.inner_text():
            keys.press("r")
    expect_text(referee.title, "Round 2")
    expect_text(spoken, "Anya (20)", "Goblin 1")
    keys.press("l")
    expect_text(referee.dialog, "11 (2d6) + 7 SKILL + 2 Swords = 20")
