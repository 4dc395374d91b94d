usage:
  mandatory-flags:
    desc: No flag is needed, but the triadwalk package must be installed beside Snakemake.
    flags: ""
  software-stack-deployment:
    conda: true
    apptainer: false
    apptainer+conda: false
  report: true
