# Wider grids for the studies: triadwalk reproduce --all -- --configfile config/thorough.yaml
studies:
  replicates: 100
  threshold: {vertices: [500, 1000, 2000, 4000, 8000], t: [2, 3, 5, 10, 20, 35, 60, 100]}
  shorter_walks: {vertices: [500, 1000, 4000, 16000], last_t: 120, max_vertices: 100000}
  window:
    degrees: [1.5, 2, 2.25, 2.5, 2.75, 3, 3.5, 4, 5, 6, 7, 8, 10]
    vertices: [500, 1000, 2000, 4000, 8000, 16000]
    last_t: 300
  reach:
    vertices: 30000
    m: [1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7, 10, 14, 20]
    eta: [0, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 4, 8, 16, 32]
