# The real networks. config/README.md explains the fields.

circuits:
  title: Electronic circuits
  standing: original
  about: >-
    The ITC'99 benchmark b17s, first release. Inputs, gates and flip-flops are vertices; output
    pins are not.
  file: b17s.bench
  read: {format: bench}
  sha256: 9e766806bc8ae523ad02c68b1c41ad6434b8de42377c13fe6efdc0351a36b2b7
  size: 1105866
  urls:
    - https://raw.githubusercontent.com/cad-polito-it/I99T/8e3412009d3a0a94824289d59a749cf175865253/i99t/b17/b17s.bench
  terms: CC BY-SA 4.0.
  citation: >-
    Corno, Sonza Reorda and Squillero, IEEE Design & Test 17(3), 2000, doi:10.1109/54.867894.

email:
  title: E-mail
  standing: stand-in
  about: >-
    Messages within the Universitat Rovira i Virgili. The η paper used address books (Newman,
    Forrest and Balthrop, 2002), of which we know no public copy. The two are not comparable.
  file: arenas_email.edges
  read: {format: edgelist}
  sha256: e21c40a46e566507c396edd780eff0742f2e06637f89ca10fcf801260dffd35a
  size: 94694
  urls:
    - https://raw.githubusercontent.com/sashagutfraind/musketeer/88953fca0cc7643417b80671dd071d0cd625a759/data-samples/arenas_email.edges
  terms: No licence found; downloaded, never redistributed.
  citation: Guimerà et al., Physical Review E 68, 065103, 2003.

foodweb:
  title: Ythan food web
  standing: another edition
  about: >-
    The Ythan estuary, from the data of Caldarelli and Chessa's book. Vertex 0 stands for the
    environment: the η paper counts it and the wandering paper does not.
  file: Ythan_Estuary.txt
  read: {format: edgelist}
  environment_vertex: "0"
  sha256: 6d751558abd720c514fb56c04050b44dd4436bac9b940d343e2e9fa01838d8f4
  size: 5053
  urls:
    - https://raw.githubusercontent.com/datascienceandcomplexnetworks/book_code/672d5779d4655d1fd52a688beb93a30d6bae568f/Notebook_Chapter_I_FoodWebs/data/Ythan_Estuary.txt
  terms: No licence found; downloaded, never redistributed.
  citation: Huxham et al., 1996.

celegans:
  title: C. elegans neurons
  standing: original
  about: >-
    Mark Newman's edition. Its labels have gaps; the η paper counts every number from 0 to the
    largest label as a vertex.
  file: celegansneural.gml
  read: {format: gml}
  padded_in_paper: true
  sha256: bd26151dbdf6cca2f947883b493f8867d5be7dad4b1a2c358954d32ad7083eba
  size: 144652
  bundled: celegansneural.gml
  urls:
    - https://raw.githubusercontent.com/igraph/igraph/b9b573902ccbe393a78252ab5e94c7876ed92597/examples/simple/celegansneural.gml
  terms: The file states none; Debian lists the network as public domain.
  citation: White et al., 1986; Watts and Strogatz, 1998.

roget:
  title: Roget's thesaurus
  standing: original
  about: Cross-references between the categories of the 1879 edition.
  file: roget_dat.txt.gz
  read: {format: roget}
  sha256: 5e1c6d73356d7e471d6711383fb296b3d10d472de6bee6fbdfd71729d920064d
  size: 15758
  bundled: roget_dat.txt.gz
  urls:
    - https://raw.githubusercontent.com/networkx/networkx/7530809bfa1ea7ed6fdf918a4d1431488953cb1f/examples/graph/roget_dat.txt.gz
  terms: May be copied freely if unchanged.
  citation: Knuth, The Stanford GraphBase, 1993.

dicosyn:
  title: DicoSyn verbs
  standing: another edition
  about: >-
    French verb synonyms, in Bruno Gaume's later edition. It is connected, so it corresponds to
    the main component of the paper's graph.
  file: DicoSynVerbe.nPnB.txt
  read: {format: npnb}
  sha256: 04248c9e8dbc8cff75336de6741d33bb9b8ff23fbe72db172947c04630edf204
  size: 748128
  urls:
    - https://raw.githubusercontent.com/Brngm/nPnBgrex/22009ef2897340903fae0460c56dc6a498d634b2/data/DicoSynVerbe.nPnB.txt
    - https://raw.githubusercontent.com/Brngm/nPnB.BEC2/ab0d7af12361f8928bef1968b573aaf6803542c8/data/DicoSynVerbe.nPnB.txt
  terms: No licence stated, and it draws on seven published dictionaries; downloaded, never redistributed.
  citation: Ploux and Victorri, TAL 39(1), 1998; Gaume, 2004.

silwood:
  title: Silwood food web
  standing: original
  about: The Silwood Park web, from GlobalWeb. Every non-zero cell of the matrix is a link.
  file: WEB311.csv
  read: {format: matrix}
  sha256: 1fdbc2bf1a0544f2a383e7151f3017b47a074a2c5040f80ac655c8c9b735324b
  size: 55852
  urls:
    - https://raw.githubusercontent.com/Chrisb590/On-the-nature-of-structure-in-open-empirical-food-webs/1181e69d7ca42d1edab7f17f28738b320d60ba97/networks/from_globalwebdb/raw_networks/WEB311.csv
  terms: No licence found; downloaded, never redistributed.
  citation: Memmott, Martinez and Cohen, Journal of Animal Ecology 69, 2000.

french_verbs:
  title: French verbs
  standing: stand-in
  about: >-
    The verbs of the Dicollecte thesaurus, an openly licensed companion to DicoSyn. Neither paper
    used it.
  file: thes_fr.dat
  read: {format: mythes-verbs}
  sha256: a28216ddcf499f377979ec1d876472a53527a6450744cd1219b4d04a3c854318
  size: 4668643
  bundled: thes_fr.dat.xz
  urls:
    - https://raw.githubusercontent.com/LibreOffice/dictionaries/da1d9d4db2f9a45f1665dfd3da3bc3e2937290b5/fr_FR/thes_fr.dat
  terms: LGPL 2.1 or later.
  citation: Frédéric Labbé and Dicollecte, French thesaurus for LibreOffice.
