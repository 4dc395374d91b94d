# Every key is optional in a copy of this file: what it leaves out keeps the value shown here.

papers: true # false: only compare the datasets with the models
seed: 1
replicates: 100 # graphs behind each simulated number

# Names from the registry, and your own networks as entries:
#   - {name: My network, path: networks/mine.csv}
#   - {path: "networks/*.gml"}
#   - {name: Theirs, url: "https://example.org/theirs.gml", sha256: "..."}
datasets:
  - circuits
  - email
  - foodweb
  - celegans
  - roget
  - dicosyn
  - silwood
  - french_verbs

eta:
  linked_pair: skip # or redraw. Tables 1 to 3 show both; all else uses this one.
  vertices: 10000 # of Tables 2 and 3
  table2: {m: 2, eta: [0, 0.4, 0.8, 1.2, 1.6, 2]}
  table3: {m: [2, 3, 4, 5], eta: 1}
  scaling: {m: 2, eta: 1, vertices: [1000, 10000, 100000, 1000000]}
  # For each row of Tables 2 and 3: graphs fitted, and how many of them get a goodness-of-fit test.
  power_law: {fitted: 30, tested: 2, resamples: 200}

fit:
  max_replicates: null # null: as many as the standard error needs

# The comparison of models. null leaves the choice to a rule that scales with the network's size.
compare: {replicates: null, resamples: 200, sources: null, wandering: null}

wandering:
  vertices: 1000
  input_edges: 4000
  edges: 10000
  t: {first: 1, last: 60}
  reading:
    edge_counts: arcs # two for an edge and one for each vertex's loop; or undirected
    clustering: transitivity # or mean_local
    correlation: abs_r # or r_squared
    loop_in_degree: true
  walk: {source: déshabiller, near: effeuiller, far: rugir, steps: 50} # Figure 3

studies: # run only with `all`; config/thorough.yaml has wider grids
  replicates: 30
  threshold: {vertices: [500, 1000, 4000], t: [2, 5, 10, 20, 35, 60]}
  # Each dataset of up to max_vertices is an input too.
  shorter_walks: {vertices: [1000, 4000], last_t: 60, max_vertices: 25000}
  window: {degrees: [2, 2.5, 3, 4, 5, 6, 8], vertices: [500, 1000, 2000, 4000], last_t: 180}
  reach:
    vertices: 10000
    m: [1, 1.5, 2, 3, 4, 6, 10]
    eta: [0, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16]

# The keys below change no number.
all: false # also run the studies, and compare every model with the papers' networks
corpus: false # also compare every model with the 372 networks of config/corpus.csv
corpus_step: 1 # 10 takes every tenth of them
corpus_figures: false # draw each one's comparison too
title: null # of the report, with `papers: false`
batch_size: 50 # replicates in one job
offline: false
mirror: null # a folder or URL that holds the data files
require_data: false
registry: null # a file to use in place of config/datasets.yaml
download: {timeout: 15, retries: 2}
