"""The JSON of `dumpdata` and `loaddata`, proof against Windows' code pages."""

import json
from typing import IO, Any

from django.core.serializers import json as django_json


class Serializer(django_json.Serializer):
    """Django writes in the system's encoding and reads UTF-8. They agree on ASCII."""

    def serialize(self, queryset: Any, **options: Any) -> Any:
        return super().serialize(queryset, **{"ensure_ascii": True, **options})


def Deserializer(source: IO[Any] | bytes | str, **options: Any) -> Any:
    text = source if isinstance(source, bytes | str) else source.read()
    if isinstance(text, bytes):
        # Windows PowerShell turns whatever is redirected into UTF-16.
        text = text.decode(json.detect_encoding(text))
    return django_json.Deserializer(text, **options)
