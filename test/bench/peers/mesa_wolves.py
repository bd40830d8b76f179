"""Times Mesa's own wolf-sheep example. It reads a line of JSON for each run, and answers with one."""
import json
import sys
import time

from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf
from mesa.examples.advanced.wolf_sheep.model import WolfSheep
from mesa.experimental.devs import ABMSimulator

for line in sys.stdin:
    run = json.loads(line)
    sheep, wolf = run["sheep"], run["wolf"]
    simulator = ABMSimulator()
    model = WolfSheep(
        width=run["size"],
        height=run["size"],
        grass_regrowth_time=run["regrow"],
        initial_sheep=sheep["count"],
        sheep_reproduce=sheep["breed"] / 100,
        sheep_gain_from_food=sheep["gain"],
        initial_wolves=wolf["count"],
        wolf_reproduce=wolf["breed"] / 100,
        wolf_gain_from_food=wolf["gain"],
        seed=run["seed"],
        simulator=simulator,
    )
    # Its collector looks at every square on every tick, which is no part of the rules.
    model.datacollector.collect = lambda _: None
    seconds = turns = 0
    for _ in range(run["ticks"]):
        turns += len(model.agents_by_type[Sheep]) + len(model.agents_by_type[Wolf])
        start = time.perf_counter()
        simulator.run_for(1)
        seconds += time.perf_counter() - start
    print(json.dumps({"ms": seconds * 1000, "turns": turns}), flush=True)
