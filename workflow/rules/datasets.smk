checkpoint fetch:
    """Obtain the real networks. The rest of the workflow is planned around those that arrive."""
    output:
        local(RECEIPT),
    log:
        "logs/fetch.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 0  # It waits on the network, and should keep no core from the simulations.
    params:
        attempt=lambda wildcards: fetch_attempt(),
        # Derived from the output, so Snakemake does not track it: `attempt` says when to rerun.
        settings=lambda wildcards, output: fetch_settings(),
    script:
        "../scripts/fetch.py"


rule measure_dataset:
    """Read one real network and measure it."""
    input:
        after_fetch(),
    output:
        measures="results/datasets/{dataset}/measures.csv",
        degrees="results/datasets/{dataset}/degrees.csv",
        distances="results/datasets/{dataset}/distances.csv",
        reading="results/datasets/{dataset}/reading.csv",
    log:
        "logs/measure/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("measure_dataset"))
    resources:
        **resources_for(cost_of("measure_dataset")),
    params:
        code=SIMULATION,
        call=call_of("measure_dataset"),
    script:
        "../scripts/simulate.py"


rule fit_dataset:
    """Fit the η model to one real network, and measure what the fit did not aim at."""
    input:
        after_fetch(),
    output:
        fit="results/datasets/{dataset}/fit.csv",
        fitted="results/datasets/{dataset}/fitted.csv",
        fitted_degrees="results/datasets/{dataset}/fitted_degrees.csv",
    log:
        "logs/fit/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("fit_dataset"))
    resources:
        **resources_for(cost_of("fit_dataset")),
    params:
        code=SIMULATION,
        call=call_of("fit_dataset"),
    script:
        "../scripts/simulate.py"
