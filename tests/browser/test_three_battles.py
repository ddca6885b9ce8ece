"""Two official warbands are raised on a phone, and play three battles and their aftermaths.

Every figure is worked from the rules, in the comment above it. A rating is 5 for each warrior and
22 for the Pit Fighter, with all their experience. Whoever fights and lives gains 1 experience, a
winning leader 1 more, and a hero 1 for each enemy. Heroes advance at 11, 14 and 24 among other
totals, and henchmen and hired swords at 2 and 5.
"""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
PAST_A_DOUBLE_TAP_MS = 500
REIKLAND, HUNTERS = "Reiklanders", "Witch Hunters"
EXPERIENCE = ("Experience", "Go on")
UPKEEP = ("Pit Fighter: upkeep", "Pay 15 gc")
MARKET = (
    ("How much experience is for hire", 1, 2),
    ("Look for a rare item", "Look for no rare items"),
    ("Look for a special character", "Look for nobody"),
)
DONE = ("Hiring and buying", "Done with hiring")


class Club:
    def __init__(self, page, url):
        self.page, self.url = page, url
        page.clock.install()

    def control(self, name, within=None):
        named, start = (
            (within or self.page.locator("article")).get_by_role,
            re.compile(f"^{name}".replace("+", "[+]")),
        )
        return named("button", name=start).or_(named("link", name=start)).first

    def press(self, *names):
        # A key, since a script's clicks come as fast as a double tap.
        for name in names:
            self.control(name).press("Enter")

    def pause(self):
        self.page.clock.fast_forward(PAST_A_DOUBLE_TAP_MS)

    def track(self, control):
        self.page.wait_for_selector("#battle[data-settled]")
        self.pause()
        (self.control(control) if isinstance(control, str) else control).tap()
        self.page.wait_for_selector("#battle[data-settled]")

    def show(self, place):
        self.track(self.page.locator(f'#battle [data-open="{place}"]:visible').first)

    def take_out(self, side, model, by=None):
        self.show(f"side-{side}")
        states = self.page.get_by_role("toolbar", name=model, exact=True)
        self.track(self.control("Out of action", states))
        if by:
            self.track(self.control(f"{by}$", self.page.get_by_role("group", name="Who did it?")))

    def start(self, *ratings):
        for rating in ratings:
            expect(self.page.locator("#bt-panel-turn")).to_contain_text(f"Rating {rating}.")
        self.page.get_by_label("Scenario").select_option(label="Skirmish")
        self.track("Start the battle")

    def rout(self, winner):
        """The next warband to play fails its test."""
        self.show("turn")
        self.track("Next:")
        self.track("Failed")
        expect(self.page.locator("#bt-panel-turn")).to_contain_text(f"{winner} won")
        self.track("Record the result")

    def aftermath(self, warband):
        self.page.goto(f"{self.url}battle.html")
        self.page.wait_for_selector("#battle[data-settled]")
        self.control("Roll injuries", self.page.get_by_role("group", name=warband)).tap()

    def answer(self, *moves):
        """Each move is how its question starts, and then its dice or how its option starts."""
        for question, *given in moves:
            expect(self.page.locator(".ab-card h2").first).to_have_text(re.compile(f"^{question}"))
            self.pause()
            expect(self.page.locator("#after")).to_have_attribute("aria-busy", "false")
            for row, each in enumerate(given):
                if isinstance(each, int):
                    self.page.locator("[data-die]").nth(row).locator(f"[value='{each}']").tap()
                else:
                    card = self.page.locator(".ab-card")
                    self.control(each, card).or_(card.locator("summary", has_text=each)).tap()

    def finish(self, gold, shards, rating, experience):
        self.answer((f"The rating is now {rating}$", "Finish"))
        expect(self.page.locator(".ab-card h2").first).to_have_text("Ready for the next battle")
        standing = f"{gold} gc · {shards} shards · rating {rating}"
        expect(self.page.locator(".ab-standing span")).to_have_text(standing)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 390
        name = self.page.locator(".ab-standing a").inner_text()
        assert [each["experience"] for each in self.kept(name)["warriors"]] == experience

    def kept(self, name):
        warbands = self.page.evaluate("Wyrdlight.myWarbands.kept().warbands")
        return next(each for each in warbands if each["name"] == name)

    def next_battle(self, *ratings):
        self.page.goto(f"{self.url}battle.html")
        self.track("Set up the next battle")
        self.start(*ratings)

    def profiles(self, name):
        warriors = self.kept(name)["warriors"]
        return {each["name"]: "".join(each["profile"].values()) for each in warriors}


def raise_both(club):
    figures = club.page.locator(".wb-figures dd")
    club.page.goto(f"{club.url}warbands.html")
    club.press(REIKLAND, "Sword", *("Hire another", "Hire Reikland Champion") * 2)
    club.press("Hire another", "Hire Reikland Youngblood", "Hire another")
    club.press("Hire 5 Reikland Warrior", "Hire another", "Hired swords", "Hire Pit Fighter")
    club.press(f"Back to {REIKLAND}")
    # 500 − (60 + 10 + 2 × 35 + 15 + 5 × 25 + 30) gc. Rating 9 × 5 + 22 + (20 + 8 + 8).
    expect(figures).to_contain_text(["103", "190"])
    club.page.goto(f"{club.url}warbands.html#view=new")
    club.press(HUNTERS, "Hire another", "Hire Witch Hunter$", "Hire another", "Hire 2 Zealot")
    club.press("Done")
    # 500 − (60 + 25 + 2 × 20) gc. Rating 4 × 5 + (20 + 8).
    expect(figures).to_contain_text(["48", "375"])


def first_battle(club):
    club.page.goto(f"{club.url}battle.html")
    for side, name in enumerate((REIKLAND, HUNTERS)):
        club.show(f"import-{side}")
        club.track(club.control(name, club.page.locator("#bt-sheet")))
    club.start(103, 48)
    club.take_out(0, "Reikland Champion 2", by="Witch Hunter Captain")
    club.take_out(0, "Reikland Warrior 1", by="Witch Hunter")
    club.page.reload()
    club.take_out(1, "Zealot 1", by="Reikland Captain")
    club.take_out(1, "Witch Hunter")
    club.rout(winner=REIKLAND)

    club.aftermath(REIKLAND)
    club.answer(
        ("Reikland Champion 2: serious injury", 2, 2),  # A leg wound.
        ("Reikland Warrior 1: serious injury", 1),  # Dead.
        EXPERIENCE,
        ("Explore with 4 dice", 2, 2, 5, 6),  # Three heroes and the win. 15 finds 3 shards.
    )
    expect(club.page.locator(".ab-card h2").first).to_have_text("Shop")
    club.page.reload()
    club.answer(("Shop", 4), ("Sell how many of 3", "Sell 3"), UPKEEP, *MARKET, DONE)
    # 190 + 4 in the shop + 65 for 3 shards among 8 warriors − 15 of upkeep.
    # The Captain has 20 + 1, and 1 each for the win and a Zealot. 8 × 5 + 22 + 47.
    club.finish(244, 0, 109, [23, 9, 9, 1, 1, 1, 1, 1, 1])

    club.aftermath(HUNTERS)
    club.answer(
        ("Witch Hunter: serious injury", 4, 4),  # Both recover.
        ("Zealot 1: serious injury", 3),
        EXPERIENCE,
        ("Witch Hunter: an advance", 3, 4),
        ("Witch Hunter", "+1 WS"),
        ("Zealot ×2: an advance", 2, 3),  # Strength.
        ("Explore with 1 die", 6),  # 2 shards.
        ("Sell how many of 2", "Sell 2"),
        *MARKET,
        DONE,
    )
    # 375 + 55 for 2 shards among 4 warriors. A lead of 103 − 48 = 55 gives the underdogs 1 more
    # each, and both heroes took an enemy out. 4 × 5 + 38.
    club.finish(430, 0, 58, [23, 11, 2, 2])


def second_battle(club):
    club.next_battle(109, 58)
    club.track("Next:")
    club.take_out(0, "Reikland Youngblood", by="Witch Hunter Captain")
    club.take_out(0, "Pit Fighter", by="Witch Hunter")
    club.take_out(0, "Reikland Warrior 2")
    club.rout(winner=HUNTERS)

    club.aftermath(REIKLAND)
    club.answer(
        ("Reikland Youngblood: serious injury", 1, 3),  # Dead.
        ("Reikland Warrior 2: serious injury", 6),  # Both recover.
        ("Pit Fighter: serious injury", 5),
        EXPERIENCE,
        ("Reikland Captain: an advance", 1, 2),
        ("Reikland Captain: a new skill", "Combat skills", "Step Aside"),
        ("Pit Fighter: an advance", 4, 4),  # On the heroes' table: Initiative or Leadership.
        ("", 5),  # Leadership.
        ("Reikland Warrior ×4: an advance", 4, 4),  # Attacks.
        ("Explore with 3 dice", 1, 3, 5),  # 9 finds 2 shards.
        ("Sell how many of 2", "Sell none"),
        UPKEEP,
        *MARKET,
        DONE,
    )
    # 244 − 15. 7 × 5 + 22 + 54.
    club.finish(229, 2, 111, [24, 10, 10, 2, 2, 2, 2, 2])

    club.aftermath(HUNTERS)
    club.answer(
        EXPERIENCE,
        ("Witch Hunter Captain: an advance", 4, 5),  # Wounds or Toughness.
        ("Witch Hunter Captain", 4),  # Toughness.
        ("Witch Hunter: an advance", 1, 4),
        ("Witch Hunter: a new skill", "Combat skills", "Step Aside"),
        ("Explore with 3 dice", 6, 6, 2),  # 14 finds 3 shards.
        ("Ruined hovels", 3),
        ("Sell how many of 3", "Sell 3"),
        *MARKET,
        ("Hiring and buying", "Buy, sell"),
    )
    club.press("Zealot", "Buy gear", "Sword")
    # 430 + 3 in the hovels + 70 for 3 shards among 4 warriors − 2 × 10.
    expect(club.page.locator(".wb-purse")).to_have_text("483 gc")
    club.aftermath(HUNTERS)
    club.answer(DONE)
    # A lead of 109 − 58 = 51 is just enough for 1 more each. 4 × 5 + 49.
    club.finish(483, 0, 69, [27, 14, 4, 4])


def third_battle(club):
    club.next_battle(111, 69)
    club.take_out(1, "Witch Hunter Captain", by="Reikland Captain")
    club.take_out(1, "Zealot 1", by="Reikland Champion 2")
    club.rout(winner=REIKLAND)

    club.aftermath(REIKLAND)
    club.answer(
        EXPERIENCE,
        ("Reikland Champion: an advance", 3, 4),
        ("Reikland Champion", "+1 BS"),
        ("Reikland Champion 2: an advance", 3, 3),  # Strength or Attacks.
        ("Reikland Champion 2", 2),  # Strength.
        ("Explore with 4 dice", 1, 4, 5, 6),  # 16 finds 3 shards.
        ("Sell how many of 5", "Sell 5"),
        UPKEEP,
        *MARKET,
        DONE,
    )
    # 229 + 90 for 5 shards among 7 warriors − 15. 7 × 5 + 22 + 65.
    club.finish(304, 0, 122, [27, 11, 12, 3, 3, 3, 3, 3])

    club.aftermath(HUNTERS)
    club.answer(
        ("Witch Hunter Captain: serious injury", 1, 1),  # Both die.
        ("Zealot 1: serious injury", 2),
        EXPERIENCE,
        ("Death of a leader", "Go on"),
        ("Zealot 2: an advance", 4, 5),  # Leadership.
        ("Explore with 1 die", 3),  # 1 shard.
        ("Sell", "Sell 1"),
        *MARKET,
        DONE,
    )
    # 483 + 45 for a shard among 2 warriors. A lead of 111 − 69 = 42 gives nothing. 2 × 5 + 20.
    club.finish(528, 0, 30, [15, 5])


def test_gold_experience_and_rating_through_three_battles(new_page, site_url):
    club = Club(new_page(**PHONE), site_url)
    for part in (raise_both, first_battle, second_battle, third_battle):
        part(club)

    # M, WS, BS, S, T, W, I, A and Ld.
    assert club.profiles(REIKLAND) == {
        "Reikland Captain": "444331418",
        "Reikland Champion": "444331317",
        "Reikland Champion 2": "343431317",
        **{f"Reikland Warrior {number}": "433331327" for number in range(2, 6)},
        "Pit Fighter": "443441428",
    }
    assert club.profiles(HUNTERS) == {"Witch Hunter": "443331317", "Zealot 2": "422431318"}
    reikland, hunters = map(club.kept, (REIKLAND, HUNTERS))
    assert reikland["warriors"][2]["injuries"] == ["Leg wound"]
    assert hunters["warriors"][0]["rank"] == "leader"
    assert [[(e["name"], e["battle"]) for e in each["dead"]] for each in (reikland, hunters)] == [
        [("Reikland Warrior 1", 1), ("Reikland Youngblood", 2)],
        [("Witch Hunter Captain", 3), ("Zealot 1", 3)],
    ]
