# The libraries of pyproject.toml. triadwalk itself comes from the Python that starts Snakemake.
channels:
  - conda-forge
dependencies:
  - python >=3.15
  - pip
  # conda-forge has no Snakemake, and lacks builds of Numba and SciPy for this Python.
  - pip:
      - beautifulsoup4>=4.15
      - defusedxml>=0.7
      - filelock>=4.7
      - jinja2>=3.1
      - jsonschema>=4.26
      - matplotlib>=3.11.2
      - networkx>=3.7
      - numba>=0.68,<1
      - numpy>=2.5.2
      - openpyxl>=3.1
      - pandas>=3.1
      - platformdirs>=4.16
      - powerlaw>=2.0,<3
      - psutil>=7.2
      - pygraphviz>=2.0.2
      - pyyaml>=6.0.4
      - requests>=2.34
      - scipy>=1.18.1
      - snakemake[reports]>=9.27,<9.28
      - tqdm>=4.70
      - urllib3>=2.8
