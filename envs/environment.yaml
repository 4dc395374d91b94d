# The libraries of pyproject.toml. triadwalk itself comes from the Python that starts Snakemake.
channels:
  - conda-forge
dependencies:
  - python >=3.11,<3.14
  - beautifulsoup4 >=4.13
  - defusedxml >=0.7
  - filelock >=3.16
  - jinja2 >=3.1
  - jsonschema >=4.23
  - matplotlib-base >=3.10
  - networkx >=3.4
  - numba >=0.62,<1
  - numpy >=2.1
  - openpyxl >=3.1
  - pandas >=3
  - platformdirs >=4
  - psutil >=6
  - pygraphviz >=2
  - pyyaml >=6
  - requests >=2.32
  - scipy >=1.15
  - tqdm >=4.66
  - urllib3 >=2.2
  - pip
  # conda-forge has no Snakemake, and only powerlaw 1.
  - pip:
      - powerlaw>=2.0,<3
      - snakemake[reports]>=9.27,<9.28
