from triadwalk.measures.power_law import share_from as share_from
