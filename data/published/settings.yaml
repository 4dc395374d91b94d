# The inputs that the papers state. A published result is judged only against a run at these.
eta:
  vertices: 10000
  table2: {m: 2}
  table3: {eta: 1}
wandering:
  vertices: 1000
  input_edges: 4000
  edges: 10000
  lengths: [1, 60]
  high_clustering: [2, 40]
  power_law: [28, 50]
  small_world: [28, 40]
  main_component: 0.8
  walk: {source: déshabiller, near: effeuiller, far: rugir}
