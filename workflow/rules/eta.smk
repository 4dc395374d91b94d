rule eta_batch:
    """Some replicates of every row of one table."""
    output:
        ensembles="results/batches/{table}/{batch}.ensembles.csv",
        degrees="results/batches/{table}/{batch}.degrees.csv",
    log:
        "logs/{table}/{batch}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.eta_batch)
    resources:
        **resources_for(NEEDS.eta_batch),
    params:
        code=source_of("eta_batch"),
        settings=lambda wildcards: {"rows": SETTINGS.rows_of(wildcards.table), "seed": SEED},
    script:
        "../scripts/eta_batch.py"


rule gather:
    """Join an ensemble's batches."""
    input:
        lambda wildcards: FILES.batches[wildcards.ensemble],
    output:
        "results/{ensemble}.csv",
    log:
        "logs/gather/{ensemble}.log",
    wildcard_constraints:
        ensemble="eta/ensembles|eta/degrees|wandering/sweep",
    localrule: True
    conda:
        ENVIRONMENT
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
    threads: threads_for(NEEDS.scaling)
    resources:
        **resources_for(NEEDS.scaling),
    params:
        code=source_of("eta_scaling"),
        settings=dict(
            ETA["scaling"], linked_pair=ETA["linked_pair"], replicates=REPLICATES, seed=SEED
        ),
    script:
        "../scripts/eta_scaling.py"


rule eta_power_laws:
    """Exponents and goodness of fit for one table."""
    output:
        "results/eta/power_laws/{table}.csv",
    log:
        "logs/power_laws/{table}.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.power_laws)
    resources:
        **resources_for(NEEDS.power_laws),
    params:
        code=source_of("eta_power_laws"),
        rows=lambda wildcards: SETTINGS.rows_of(wildcards.table),
        settings=dict(ETA["power_law"], linked_pair=ETA["linked_pair"], seed=SEED),
    script:
        "../scripts/eta_power_laws.py"


rule fit_published:
    """Fit the η model to the rows of Table 1 as they are printed."""
    output:
        "results/eta/published_fits.csv",
    log:
        "logs/fit_published.log",
    conda:
        ENVIRONMENT
    threads: threads_for(NEEDS.published_fits)
    resources:
        **resources_for(NEEDS.published_fits),
    params:
        code=source_of("fit_published"),
        settings={"rows": SETTINGS.published_rows, "options": SETTINGS.fit()},
    script:
        "../scripts/fit_published.py"
