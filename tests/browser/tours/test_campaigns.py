"""Campaigns, and Undo from another screen."""

from tools.driver import starting

SCREENS = ("ui.pages.campaigns.*", "ui.pages.party.attendance", "ui.widgets.frame.confirm_step")


def test_campaign_screens(tour, referee):
    tour.check("Campaigns")
    tour.check("New campaign")
    referee.fill({"Name": "Tuesdays"})
    referee.tap("Make it", "Home", "New AFF fight", "Add a hero")
    referee.fill({"Name": "Anya"})
    referee.tap("Add to the fight", "Home", "Campaigns", "Use Tuesdays")
    tour.check("Undo")
    referee.tap("Leave it", "Add a hero")
    referee.fill({"Name": "Cass"})
    referee.tap("Add to the party")
    tour.check("Who is here tonight?")
    referee.tap("Done", "Campaign: Tuesdays")
    tour.check("More for Tuesdays")
    tour.check(starting("Rename"))
    referee.tap("Close", "More for Tuesdays")
    tour.check(starting("Delete"))
    tour.check("Delete Tuesdays for good")
