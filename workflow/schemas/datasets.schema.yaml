$schema: https://json-schema.org/draft/2020-12/schema
description: The registry of real networks.
type: object
propertyNames: {pattern: "^[a-z0-9][a-z0-9_-]*$"}
additionalProperties:
  type: object
  additionalProperties: false
  required: [title, standing, about, file, read, sha256, urls, terms, citation]
  properties:
    title: {type: string}
    standing: {enum: [original, another edition, stand-in]}
    about: {type: string}
    file: {type: string, pattern: '^\w[\w.-]*$'}
    read: {type: object}
    environment_vertex: {type: string}
    padded_in_paper: {type: boolean}
    sha256: {type: string, pattern: "^[0-9a-f]{64}$"}
    size: {type: integer, minimum: 1}
    bundled: {type: string}
    urls: {type: array, items: {type: string, pattern: "^https?://"}}
    terms: {type: string}
    citation: {type: string}
