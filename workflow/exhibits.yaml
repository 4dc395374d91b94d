# Every table and figure, in the report's order, by its place under results/.
#   maker: the function that makes it.  needs: the results it reads.  config: the sections it reads.

eta/table1:
  kind: table
  section: η model
  title: Table 1. Real networks and their simulations
  caption: >-
    The five real networks as published and as we measure them, and the η model at the parameters
    that the paper chose for each.
  maker: triadwalk.papers.eta.tables:table1
  needs: [eta_ensembles, measures]
  config: [eta]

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
    The last three panels show the exponent γ changing with η. Times k³, γ = 3 gives a flat curve
    and a smaller γ a rising one. The fitted γ is below Eq. 14's even on degrees drawn with exactly
    that exponent, which is the dotted line.
  maker: triadwalk.papers.eta.figures:figure2
  needs: [eta_ensembles, eta_degrees, power_laws]
  config: [eta]

eta/figure3:
  kind: figure
  section: η model
  title: Figure 3. Clustering and its bound
  caption: Mean local clustering and the lower bound B, against η (a), m (b) and n (c).
  maker: triadwalk.papers.eta.figures:figure3
  needs: [eta_ensembles, scaling]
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
  needs: [eta_ensembles, eta_degrees]
  config: [eta]

eta/distances:
  kind: figure
  section: η model
  title: Published and simulated distances
  caption: >-
    The mean distance, which the paper calls the diameter, in the rows of Table 2 (a) and Table 3
    (b), and from sampled sources as n grows (c).
  maker: triadwalk.papers.eta.figures:distances
  needs: [eta_ensembles, scaling]
  config: [eta]

eta/z_scores:
  kind: figure
  section: η model
  title: Every simulated number at a glance
  caption: >-
    How many standard deviations of one graph each published value lies above our mean. The scale
    is linear within ±3, and logarithmic beyond. A bar spans the values that round to the published
    one. BA is Barabási–Albert, and a number that does not vary between graphs is left out.
  maker: triadwalk.papers.eta.figures:z_scores
  needs: [eta_ensembles]
  config: [eta]

eta/fits:
  kind: table
  section: η model
  title: Fits to edges and clustering
  caption: >-
    The parameters that best match each network and each published row, with m a real number and
    with m a whole number, and those that the paper chose for its rows.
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
  needs: [walks]

wandering/figure4:
  kind: figure
  section: Wandering
  title: Figure 4. Small worlds against the length of the walk
  caption: >-
    Each part of the paper's small-world test on the main component, and the share of graphs that
    pass all of it. Each panel shades the range of t that the paper states for it. By default we
    read the paper's r² as |r|, partly because that gives the published window; with r² as printed,
    the window of the default run is t = 36 to 43. We read C as transitivity only because it drops
    after t = 40, as in the paper.
  maker: triadwalk.papers.wandering.figures:figure4
  needs: [sweep]
  config: [wandering]

datasets/summary:
  kind: table
  section: Datasets
  title: The networks, measured
  caption: Each file as a simple undirected graph.
  maker: triadwalk.papers.networks_table:summary
  needs: [measures]
