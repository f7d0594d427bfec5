"""An OpenAPI description as flat statements, so that two can be compared however their schemas are arranged."""

from math import inf

CEILINGS, FLOORS = ("maximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")


class Promises:
    def __init__(self, description):
        self.schemas = description["components"]["schemas"]
        # What there is; what a request must hold; and each input's loosest limits, as ceilings.
        self.offered, self.demanded, self.limits = set(), set(), {}
        for path, methods in description["paths"].items():
            for method, operation in methods.items():
                self._operation(f"{method.upper()} {path}", operation)

    def _operation(self, route, operation):
        self.offered |= {route, f"{route} is {operation['operationId']}"}
        for parameter in operation.get("parameters", ()):
            place = f"{route} takes {parameter['in']} {parameter['name']}"
            self._walk(parameter["schema"], place, is_input=True)
            if parameter.get("required"):
                self.demanded.add((route, place))
        for kind, body in operation.get("requestBody", {}).get("content", {}).items():
            self._walk(body["schema"], f"{route} takes {kind} ", is_input=True)
        for status, response in operation["responses"].items():
            self.offered.add(f"{route} answers {status}")
            for kind, body in response.get("content", {}).items():
                self._walk(body.get("schema", {}), f"{route} answers {status} {kind} ", is_input=False)

    def _walk(self, schema, place, *, is_input, within=()):
        self.offered.add(place)
        if reference := schema.get("$ref"):
            if reference not in within:
                named = self.schemas[reference.rpartition("/")[2]]
                self._walk(named, place, is_input=is_input, within=(*within, reference))
            return
        if "type" in schema:
            self.offered.add(f"{place}: {schema['type']}")
        self.offered |= {f"{place} = {value!r}" for value in schema.get("enum", ())}
        if is_input:
            self._demands(schema, place)
        parts = [(part, place) for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ())]
        parts += [(part, f"{place}.{name}") for name, part in schema.get("properties", {}).items()]
        parts += [(schema.get(key), f"{place}[]") for key in ("items", "additionalProperties")]
        for part, its_place in parts:
            if isinstance(part, dict):
                self._walk(part, its_place, is_input=is_input, within=within)

    def _demands(self, schema, place):
        self.demanded |= {(place, f"{place}.{name}") for name in schema.get("required", ())}
        if schema.get("nullable"):
            self.offered.add(f"{place} = None")
        for key in (key for key in (*CEILINGS, *FLOORS) if key in schema):
            limit = schema[key] if key in CEILINGS else -schema[key]
            self.limits[place, key] = max(limit, self.limits.get((place, key), -inf))

    def broken_by(self, later):
        yield from (f"{gone} has gone" for gone in sorted(self.offered - later.offered))
        for owner, place in sorted(later.demanded - self.demanded):
            if owner in self.offered:
                yield f"{place} is now required"
        for (place, key), limit in self.limits.items():
            if later.limits.get((place, key), inf) < limit:
                yield f"{place} has a tighter {key}"
