# snakemake --workflow-profile slurm
executor: slurm
jobs: 100 # in the queue at once
local-cores: 1 # the fetch and the joins run where Snakemake does
latency-wait: 60 # a shared file system may show a job's files late
retries: 2 # each attempt doubles the memory and the time
show-failed-logs: true
# Many jobs take seconds, so the first look at the queue comes early.
slurm-init-seconds-before-status-checks: 5
rerun-incomplete: true
# The workflow takes a lock of its own, which a killed run cannot leave behind.
nolock: true
scheduler: greedy
