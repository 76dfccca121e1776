from games.family.hand_and_foot.bots.weights import Weights
from tuning.__main__ import main


def test_the_same_seed_gives_the_same_weights(capsys):
    def printed(seed):
        main(f"hand_and_foot --rounds 2 --checks 2 --rate 0.01 --seed {seed}".split())
        return capsys.readouterr().out.splitlines()[:-1]

    found = printed(1)
    assert found == printed(1) != printed(2)
    assert tuple(line.split()[0] for line in found) == Weights._fields
