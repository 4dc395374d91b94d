# `--quick`: the same workflow on small ensembles.
replicates: 8
eta:
  scaling: {vertices: [1000, 10000, 100000]}
  power_law: {fitted: 8, tested: 1, resamples: 20}
fit:
  max_replicates: 200
studies:
  replicates: 4
  threshold: {vertices: [500, 1000]}
  shorter_walks: {vertices: [1000], max_vertices: 2000}
  window: {degrees: [2.5, 3, 4, 6], vertices: [500, 1000, 2000], last_t: 100}
  reach: {vertices: 2000, m: [1, 2, 4, 10], eta: [0, 0.25, 1, 4, 16]}
compare: {replicates: 20, resamples: 20, wandering: false}
