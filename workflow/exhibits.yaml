# Every table and figure, in the report's order, by its place under results/.
#   maker: the function that makes it.  needs: the results it reads.  config: the sections it reads.
#   claims: the rows of the verdicts that the report shows under a figure.

eta/table1:
  kind: table
  section: η model
  title: Table 1. Real networks and their simulations
  caption: >-
    The five real networks as published and as we measure them, and the η model at the parameters
    that the paper chose for each.
  maker: triadwalk.papers.eta.tables:table1
  needs: [eta_ensembles, measures]

eta/figure1:
  kind: figure
  section: η model
  title: Figure 1. Degrees at the parameters of Table 1
  caption: >-
    Degree distributions of the five simulated networks, in logarithmic bins, with the density
    that Eq. 13 predicts.
  maker: triadwalk.papers.eta.figures:figure1
  needs: [eta_ensembles, eta_degrees]
  config: [eta]

eta/table2:
  kind: table
  section: η model
  title: Table 2. The effect of η
  caption: Distance, clustering and degree as more triangles are closed.
  maker: triadwalk.papers.eta.tables:table2
  needs: [eta_ensembles]
  config: [eta]

eta/figure2:
  kind: figure
  section: η model
  title: Figure 2. Degrees as η grows
  caption: >-
    A panel for each row of Table 2, in logarithmic bins. At η = 0 the model is Barabási–Albert's.
  maker: triadwalk.papers.eta.figures:figure2
  claims: [Degrees follow a power law, The exponent follows Eq. 14, The exponent rises with η]
  needs: [eta_ensembles, eta_degrees]
  config: [eta]

eta/figure3:
  kind: figure
  section: η model
  title: Figure 3. Clustering and its bound
  caption: Mean local clustering and the lower bound B, against η (a) and against m (b).
  maker: triadwalk.papers.eta.figures:figure3
  claims: [Clustering is at least B]
  needs: [eta_ensembles]
  config: [eta]

eta/table3:
  kind: table
  section: η model
  title: Table 3. The effect of m
  caption: Distance, clustering and degree as each new vertex brings more edges.
  maker: triadwalk.papers.eta.tables:table3
  needs: [eta_ensembles]
  config: [eta]

eta/figure4:
  kind: figure
  section: η model
  title: Figure 4. Degrees as m grows
  caption: A panel for each row of Table 3, in logarithmic bins.
  maker: triadwalk.papers.eta.figures:figure4
  claims: [The exponent rises with m]
  needs: [eta_ensembles, eta_degrees]
  config: [eta]

eta/fits:
  kind: table
  section: η model
  title: Fits to edges and clustering
  caption: >-
    The parameters that best match each network and each published row, with m a real number, with
    m a whole number, and as the paper chose them.
  maker: triadwalk.papers.eta.tables:fits
  needs: [fit, published_fits]

eta/fitted_degrees:
  kind: figure
  section: η model
  title: Real degrees over the fitted model's
  caption: >-
    Each network's degree distribution over that of its own fitted ensemble. The fit aimed at edges
    and clustering, so any agreement here is the model's own.
  maker: triadwalk.papers.eta.figures:fitted_degrees
  claims: [The model simulates real networks precisely]
  needs: [fitted_degrees]

wandering/table1:
  kind: table
  section: Wandering
  title: Table 1. Some complex networks
  caption: The paper's rows, recomputed where there is data and quoted otherwise.
  maker: triadwalk.papers.wandering.tables:table1
  needs: [measures]

wandering/figure1:
  kind: figure
  section: Wandering
  title: Figure 1. Degrees of the networks of verbs
  caption: >-
    The number of vertices of each degree in the main component, with the paper's unweighted
    least-squares line.
  maker: triadwalk.papers.wandering.figures:figure1
  claims: [DicoSyn has the four small-world properties]
  needs: [verb_degrees]
  config: [wandering]

wandering/figure2:
  kind: figure
  section: Wandering
  title: Figure 2. Degrees of random graphs
  caption: >-
    The same for each network's random twins: uniform graphs with as many vertices and edges as its
    main component.
  maker: triadwalk.papers.wandering.figures:figure2
  claims: [A random graph fails the small-world test]
  needs: [twin_degrees]
  config: [wandering]

wandering/figure3:
  kind: figure
  section: Wandering
  title: Figure 3. Strong and weak confluence
  caption: >-
    The chance that a walk is at a near and at a far vertex after t steps. Dotted lines are the
    limits of Eq. 2; degrees count the loop, and a chance of zero is not drawn. In a random twin the
    walk starts at vertex 0. Of its non-neighbours of the commonest degree, the targets are the
    most and the least visited.
  maker: triadwalk.papers.wandering.figures:figure3
  claims: [DicoSyn shows strong and weak confluence, A random graph shows strong and weak confluence]
  needs: [walks]

wandering/figure4:
  kind: figure
  section: Wandering
  title: Figure 4. Small worlds against the length of the walk
  caption: >-
    Each part of the paper's small-world test on the main component, and the share of graphs that
    pass all of it.
  maker: triadwalk.papers.wandering.figures:figure4
  claims:
    - The diameter is always low
    - C is high for 2 ≤ t ≤ 40
    - Degrees follow a power law for 28 ≤ t ≤ 50
    - The graph is a small world for 28 ≤ t ≤ 40
  needs: [sweep]
  config: [wandering]

datasets/summary:
  kind: table
  section: Datasets
  title: The networks, measured
  caption: Each file as a simple undirected graph.
  maker: triadwalk.papers.networks_table:summary
  needs: [measures]
