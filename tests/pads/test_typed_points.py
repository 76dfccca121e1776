import pytest
from django.core.exceptions import ValidationError
from django.utils.translation import override

from pads.typed_points import parse

MEANT = {
    1250: ["1250", "1.250", "1,250", "1 250", "1\u00a0250", "1\u202f250", "1’250", " +1.250 "],
    -40: ["-40", "−40", "–40", "- 40", "40-", "\u200e-40", "－４０"],
    15: ["15", "+15", "015", "15.", "١٥"],
    0: ["0", "-0", "00"],
    -99_999: ["-99,999"],
}
REFUSED = {
    "blank": ["", "  "],
    "invalid": ["abc", "1O0", "--5", "-5-", "5²", "1_000", "1e3", "½", ".", "4\x000"],
    "sign": ["-", "−", "+"],
    "decimal": ["12.5", "1,25", "0.250", "1.2500", ",5", "1.250,50"],
    "several": ["20+15", "12 5", "100 - 20"],
    "large": ["100000", "-1.000.000"],
    "long": ["9" * 5000],
}


@pytest.mark.parametrize("language", ["en-gb", "de", "es"])
def test_a_score_is_read_as_it_is_meant_in_any_language(language):
    with override(language):
        for points, spellings in MEANT.items():
            assert [parse(typed) for typed in spellings] == [points] * len(spellings)


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    for typed in REFUSED[cause]:
        with pytest.raises(ValidationError) as refusal:
            parse(typed)
        assert (typed, refusal.value.code) == (typed, cause)
