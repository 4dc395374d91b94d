# `--quick`: the same workflow on small ensembles.
replicates: 8
eta:
  scaling: {vertices: [1000, 10000, 100000]}
  power_law: {fitted: 8, tested: 1, resamples: 20}
fit:
  max_replicates: 200
