"""One event's answers, as five services that make forms would export them."""

import csv
import io
from datetime import datetime, timedelta
from typing import NamedTuple

import openpyxl

ROLLBARD, CAIRN = ("Might", "Spirit", "Grace", "Intellect"), ("STR", "DEX", "WIL", "HP")
ONE, TWO, THREE = "Table 1 - The Mill", "Table 2 - Owl Barrow", "Table 3 - The Fen"


class Player(NamedTuple):
    name: str
    table: str
    game: str = ""
    character: str = ""
    scores: tuple = ()
    traits: str = ""
    gear: str = ""
    private: str = ""

    @property
    def address(self):
        return f"secret.{self.name.split()[0].lower()}@example.com"

    def score(self, stat):
        stats = ROLLBARD if self.scores and self.scores[0].startswith("d") else CAIRN
        return dict(zip(stats, self.scores, strict=False)).get(stat, "")


DICE, SCORES = ("d6", "d8", "d10", "d12"), ("12", "9", "14", "3")
PLAYERS = [
    Player("Inês Costa", ONE, "Rollbard", "Corvina", DICE, "Sly, Brave", "rope, a lantern"),
    Player("Bram de Wit", TWO, "Cairn (soulslike)", "Linnet", SCORES, "", "Axe, d8, bulky, Rope"),
    Player("Grace Okafor", ONE, "Either is fine", "n/a", private="secretly deaf, sit me in front"),
    Player("Will Tanaka", TWO, "Either is fine", "Moss", SCORES, private="secret: no spiders"),
    Player("Noor Haddad", THREE, "Cairn", "TBD"),
    Player("Inês Costa", ONE, "Rollbard", "Corvina Tallow", DICE, "Sly", "rope"),
    Player("Femi Ade", TWO, "", "-"),
]
# Each player's game and character. None stands for a pregen.
EXPECTED = {
    "Inês Costa": ("rollbard", "Corvina Tallow"),
    "Bram de Wit": ("cairn", "Linnet"),
    "Grace Okafor": ("rollbard", None),
    "Will Tanaka": ("cairn", "Moss"),
    "Noor Haddad": ("cairn", None),
    "Femi Ade": ("cairn", None),
}


def google(player, time):
    return {
        "Timestamp": f"{time:%d/%m/%Y %H:%M:%S}",
        "Email Address": player.address,
        "Name": player.name,
        "Which table?": player.table,
        "Which game do you want to play?": player.game,
        "Character name (leave blank for a pregen)": player.character,
        **{f"Assign your dice (Rollbard) [{stat}]": player.score(stat) for stat in ROLLBARD},
        **{f"{stat} (Cairn only)": player.score(stat) for stat in CAIRN},
        "Traits (Rollbard only)": player.traits,
        "What are you carrying?": player.gear,
        "How many guests will you bring?": "2",
        "Notes": player.private,
    }


def microsoft(player, time):
    return {
        "ID": time.day,
        "Start time": time - timedelta(minutes=4),
        "Completion time": time,
        "Email": player.address,
        "Name": player.name,
        "Last modified time": "",
        "What is your character's name?\xa0": player.character,
        "Which table are you joining?\n": player.table,
        "Game system": player.game,
        **{f"What is your {stat}?": player.score(stat) for stat in (*ROLLBARD, *CAIRN)},
        "Pick your traits": player.traits.replace(", ", ";") + ";" * bool(player.traits),
        "List your gear": player.gear,
        "Tell us about your background": player.private,
    }


def tally(player, time):
    return {
        "Submission ID": f"secret{time.day}",
        "Respondent ID": f"secret{len(player.name)}",
        "Submitted at": f"{time:%Y-%m-%d %H:%M:%S}",
        "Your name": player.name,
        "Your e-mail": player.address,
        "Table": player.table,
        "Game": player.game,
        "Character name": player.character,
        **{stat: player.score(stat) for stat in (*ROLLBARD, *CAIRN)},
        "Traits": player.traits,
        **{f"Traits ({each})": str(each in player.traits).lower() for each in ("Sly", "Brave")},
        "Gear": player.gear,
        "Portrait": "https://storage.example.com/me.png?accessToken=secret",
        "Details": player.private,
    }


def jotform(player, time):
    first, last = player.name.split(" ", 1)
    return {
        "Submission Date": f"{time:%b %d, %Y}",
        "First Name": first,
        "Last Name": last,
        "E-mail": player.address,
        "Phone Number": "(555) secret",
        "Choose a table": player.table,
        "Rollbard or Cairn?": player.game,
        "Your character's name": player.character,
        **{f"Stats >> {stat}": player.score(stat) for stat in (*ROLLBARD, *CAIRN)},
        "Traits": player.traits.replace(", ", "\n"),
        "Equipment": player.gear,
        "What might you bring?": player.private,
    }


def typeform(player, time):
    first, last = player.name.split(" ", 1)
    hero = "{{field:01HZ}}"
    return {
        "#": f"secret{time.day}x",
        "First name": first,
        "Last name": last,
        "Email": player.address,
        "Which *table* would you like?": player.table,
        "Which game?": player.game,
        "What's your *character* called?": player.character,
        **{f"What is {hero}'s {stat}?": player.score(stat) for stat in (*ROLLBARD, *CAIRN)},
        f"What are {hero}'s traits?": player.traits,
        f"What is {hero} carrying?": player.gear,
        "Anything else we should know?": player.private,
        "Response Type": "completed",
        "Start Date (UTC)": f"{time:%Y-%m-%d %H:%M:%S}",
        "Submit Date (UTC)": f"{time:%Y-%m-%d %H:%M:%S}",
        "Network ID": "secret4f",
    }


SERVICES = (google, microsoft, tally, jotform, typeform)


def rows_of(service, players=PLAYERS):
    start = datetime(2027, 1, 13, 9)
    answers = [service(each, start + timedelta(days=at)) for at, each in enumerate(players)]
    if service in (jotform, typeform):
        answers.reverse()
    return [list(answers[0]), *(list(each.values()) for each in answers)]


def as_csv(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def exported(service, players=PLAYERS):
    """Returns the name of the file."""
    rows = rows_of(service, players)
    if service is microsoft:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save("answers.xlsx")
        return "answers.xlsx"
    with open("answers.csv", "w", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        file.write(as_csv(rows))
    return "answers.csv"
