"""Write teams.csv, a synthetic network of who has shared a project with whom."""

import csv
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

PROJECTS = 1500
NEWCOMER, PAST_TEAMMATE = 0.2, 0.2
PARTNERS = (1, 1, 1, 1, 1, 2)

draw = random.Random(1)
teams = [[0, 1]]
members = 2
for _ in range(PROJECTS - 1):
    earlier = draw.choice(teams)
    team = {draw.choice(earlier)}
    for _ in range(draw.choice(PARTNERS)):
        luck = draw.random()
        if luck < NEWCOMER:
            team.add(members)
            members += 1
        elif luck < NEWCOMER + PAST_TEAMMATE:
            team.add(draw.choice(earlier))
        else:
            team.add(draw.randrange(members))
    teams.append(sorted(team))

shared = Counter(pair for team in teams for pair in combinations(team, 2))
with Path(__file__).with_name("teams.csv").open("w", newline="") as file:
    rows = csv.writer(file, lineterminator="\n")
    rows.writerow(["source", "target", "projects"])
    rows.writerows((f"M{u:03}", f"M{v:03}", count) for (u, v), count in sorted(shared.items()))
