cores: all
rerun-incomplete: true
# The workflow takes a lock of its own, which a killed run cannot leave behind.
nolock: true
scheduler: greedy
