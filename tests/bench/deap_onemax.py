"""DEAP's eaSimple on onemax, set up like Lifebench's defaults. It runs 100 generations for each line that it reads."""
import array
import random
import sys

from deap import algorithms, base, creator, tools

LENGTH = POPULATION = GENERATIONS = 100

creator.create("Fitness", base.Fitness, weights=(1.0,))
# DEAP's manual shows both. An array is copied faster.
if sys.argv[1] == "array":
    creator.create("Individual", array.array, typecode="b", fitness=creator.Fitness)
else:
    creator.create("Individual", list, fitness=creator.Fitness)
toolbox = base.Toolbox()
toolbox.register("evaluate", lambda genes: (sum(genes),))
toolbox.register("select", tools.selTournament, tournsize=2)
toolbox.register("mate", tools.cxUniform, indpb=0.5)
toolbox.register("mutate", tools.mutFlipBit, indpb=1 / LENGTH)

random.seed(1)
population = [creator.Individual(random.getrandbits(1) for _ in range(LENGTH)) for _ in range(POPULATION)]
print("ready", flush=True)
for _ in sys.stdin:
    algorithms.eaSimple(population, toolbox, cxpb=1, mutpb=1, ngen=GENERATIONS, verbose=False)
    print(max(sum(genes) for genes in population), flush=True)
