$schema: https://json-schema.org/draft/2020-12/schema
description: The config, once the defaults of config/config.yaml are filled in.
type: object
additionalProperties: false
properties:
  papers: {type: boolean}
  seed: {type: integer, minimum: 0}
  replicates: {$ref: "#/$defs/replicates"}
  datasets:
    type: array
    items:
      if: {type: string}
      else: {$ref: "#/$defs/own_network"}
  eta:
    type: object
    additionalProperties: false
    properties:
      linked_pair: {enum: [skip, redraw]}
      vertices: {$ref: "#/$defs/vertices"}
      table2:
        type: object
        additionalProperties: false
        properties:
          m: {$ref: "#/$defs/m"}
          eta: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/eta"}}
      table3:
        type: object
        additionalProperties: false
        properties:
          m: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/m"}}
          eta: {$ref: "#/$defs/eta"}
      scaling:
        type: object
        additionalProperties: false
        properties:
          m: {$ref: "#/$defs/m"}
          eta: {$ref: "#/$defs/eta"}
          vertices: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/vertices"}}
      power_law:
        type: object
        additionalProperties: false
        properties:
          fitted: {$ref: "#/$defs/replicates"}
          tested: {$ref: "#/$defs/count"}
          resamples: {type: integer, minimum: 20}
  fit:
    type: object
    additionalProperties: false
    properties:
      max_replicates: {type: [integer, "null"], minimum: 2}
  compare:
    type: object
    additionalProperties: false
    properties:
      replicates: {type: [integer, "null"], minimum: 1}
      resamples: {type: integer, minimum: 0}
      sources: {type: [integer, "null"], minimum: 2}
      wandering: {type: [boolean, "null"]}
  wandering:
    type: object
    additionalProperties: false
    properties:
      vertices: {$ref: "#/$defs/vertices"}
      input_edges: {$ref: "#/$defs/count"}
      edges: {$ref: "#/$defs/count"}
      t:
        type: object
        additionalProperties: false
        properties:
          first: {$ref: "#/$defs/count"}
          last: {$ref: "#/$defs/count"}
      reading:
        type: object
        additionalProperties: false
        properties:
          edge_counts: {enum: [arcs, undirected]}
          clustering: {enum: [transitivity, mean_local]}
          correlation: {enum: [abs_r, r_squared]}
          loop_in_degree: {type: boolean}
      walk:
        type: object
        additionalProperties: false
        properties:
          source: {type: string}
          near: {type: string}
          far: {type: string}
          steps: {type: integer, minimum: 5, maximum: 2000}
  studies:
    type: object
    additionalProperties: false
    properties:
      replicates: {$ref: "#/$defs/replicates"}
      threshold:
        type: object
        additionalProperties: false
        properties:
          vertices: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/vertices"}}
          t: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/count"}}
      shorter_walks:
        type: object
        additionalProperties: false
        properties:
          vertices: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/vertices"}}
          last_t: {type: integer, minimum: 2, maximum: 2000}
          max_vertices: {$ref: "#/$defs/count"}
      window:
        type: object
        additionalProperties: false
        properties:
          degrees: {$ref: "#/$defs/grid", items: {type: number, minimum: 1, maximum: 99}}
          vertices: {$ref: "#/$defs/grid", items: {$ref: "#/$defs/vertices"}}
          last_t: {type: integer, minimum: 2, maximum: 2000}
      reach:
        type: object
        additionalProperties: false
        properties:
          vertices: {$ref: "#/$defs/vertices"}
          m: {$ref: "#/$defs/grid", minItems: 2, items: {$ref: "#/$defs/m"}}
          eta: {$ref: "#/$defs/grid", minItems: 2, items: {$ref: "#/$defs/eta"}}
  all: {type: boolean}
  corpus: {type: boolean}
  corpus_step: {$ref: "#/$defs/count"}
  corpus_figures: {type: boolean}
  title: {type: [string, "null"]}
  batch_size: {$ref: "#/$defs/count"}
  offline: {type: boolean}
  mirror: {type: [string, "null"]}
  require_data: {type: boolean}
  registry: {type: [string, "null"]}
  download:
    type: object
    additionalProperties: false
    properties:
      timeout: {type: number, exclusiveMinimum: 0}
      retries: {type: integer, minimum: 0}

$defs:
  count: {type: integer, minimum: 1}
  replicates: {type: integer, minimum: 2}
  vertices: {type: integer, minimum: 100, maximum: 100000000}
  m: {type: number, minimum: 1, maximum: 1000}
  eta: {type: number, minimum: 0, maximum: 1000}
  grid: {type: array, minItems: 1, uniqueItems: true}
  own_network:
    type: object
    additionalProperties: false
    properties:
      name: {type: string, minLength: 1}
      path: {type: string, minLength: 1}
      url: {type: string, pattern: "^https?://"}
      sha256: {type: string, pattern: "^[0-9a-fA-F]{64}$"}
      size: {$ref: "#/$defs/count"}
      citation: {type: string}
      terms: {type: string}
      read: {$ref: "#/$defs/read"}
    if: {required: [url]}
    then: {required: [name, sha256], properties: {path: false}}
    else: {required: [path], properties: {sha256: false, size: false}}
  read:
    type: object
    additionalProperties: false
    properties:
      format: {type: string}
      columns: {type: [string, array]}
      header: {type: boolean}
      delimiter: {type: string}
      encoding: {type: string}
      member: {type: string}
      comments: {type: string}
      skip: {type: integer, minimum: 0}
      bipartite: {type: boolean}
      missing: {type: [string, array]}
      weight: {type: [string, integer]}
