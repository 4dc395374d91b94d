# The tables and figures that `--corpus` adds, in the form of exhibits.yaml.

corpus/map:
  kind: figure
  section: Corpus
  title: Which model is near which family?
  caption: >-
    The median score of each model on each family, whose number of networks is in brackets. Lower
    and darker is nearer. The last two models copy the network's degrees. Missed fits are included.
  maker: triadwalk.papers.corpus.figures:family_map
  needs: [corpus_networks, corpus_models]

corpus/assumptions:
  kind: table
  section: Corpus
  title: Do the networks have what the papers assume?
  caption: Our measures against the collectors', and the share with a power law or a small world.
  maker: triadwalk.papers.corpus.tables:assumptions
  needs: [corpus_networks, corpus_models]

corpus/fits:
  kind: table
  section: Corpus
  title: Can the papers' models be fitted, and where do they then fail?
  caption: The share of networks whose targets each model meets, and of which it is a good likeness.
  maker: triadwalk.papers.corpus.tables:fits
  needs: [corpus_networks, corpus_models]

corpus/rivals:
  kind: table
  section: Corpus
  title: Does either beat Holme–Kim and the geometric model?
  caption: Each paper's model against the two rivals that have as few parameters.
  maker: triadwalk.papers.corpus.tables:rivals
  needs: [corpus_networks, corpus_models]

corpus/explained:
  kind: table
  section: Corpus
  title: How much do degrees explain, and how much do communities and clustering add?
  caption: Rewiring keeps the degrees alone. The look-alike also keeps communities and clustering.
  maker: triadwalk.papers.corpus.tables:explained
  needs: [corpus_networks, corpus_models]

corpus/unfitted:
  kind: figure
  section: Corpus
  title: Real against simulated values of what was not fitted
  caption: >-
    A point is a network, with its own value across and the mean of the model's graphs up, so a
    perfect model lies on the line. Missed fits are included. The data has each family's medians;
    networks.csv and models.csv have every point.
  maker: triadwalk.papers.corpus.figures:unfitted
  needs: [corpus_networks, corpus_models]
