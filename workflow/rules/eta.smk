rule eta_batch:
    """Some replicates of every row of one table."""
    output:
        ensembles="results/batches/{table}/{batch}.ensembles.csv",
        degrees="results/batches/{table}/{batch}.degrees.csv",
    log:
        "logs/{table}/{batch}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("eta_batch"))
    resources:
        **resources_for(cost_of("eta_batch")),
    params:
        code=SIMULATION,
        call=call_of("eta_batch"),
    script:
        "../scripts/simulate.py"


rule gather:
    """Join an ensemble's batches."""
    input:
        lambda wildcards: PLAN.ensemble_batches()[wildcards.ensemble],
    output:
        "results/{ensemble}.csv",
    log:
        "logs/gather/{ensemble}.log",
    wildcard_constraints:
        ensemble="eta/ensembles|eta/degrees|wandering/sweep",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=SIMULATION,
    script:
        "../scripts/gather.py"


rule eta_scaling:
    """Clustering and distance as n grows."""
    output:
        "results/eta/scaling.csv",
    log:
        "logs/eta_scaling.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("eta_scaling"))
    resources:
        **resources_for(cost_of("eta_scaling")),
    params:
        code=SIMULATION,
        call=call_of("eta_scaling"),
    script:
        "../scripts/simulate.py"


rule eta_power_laws:
    """Exponents and goodness of fit for one table."""
    output:
        "results/eta/power_laws/{table}.csv",
    log:
        "logs/power_laws/{table}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("eta_power_laws"))
    resources:
        **resources_for(cost_of("eta_power_laws")),
    params:
        code=SIMULATION,
        call=call_of("eta_power_laws"),
    script:
        "../scripts/simulate.py"


rule fit_published:
    """Fit the η model to the rows of Table 1 as they are printed."""
    output:
        "results/eta/published_fits.csv",
    log:
        "logs/fit_published.log",
    conda:
        ENVIRONMENT
    threads: threads_for(cost_of("fit_published"))
    resources:
        **resources_for(cost_of("fit_published")),
    params:
        code=SIMULATION,
        call=call_of("fit_published"),
    script:
        "../scripts/simulate.py"
