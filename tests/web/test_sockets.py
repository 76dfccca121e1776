from tests.harness.visitor import Visitor


def test_a_move_reaches_every_seat(site):
    ann, ben = Visitor(site.url).sign_up("Ann"), Visitor(site.url).sign_up("Ben")
    code = ann.new_table(seats=2)
    with ann.socket(code) as first:
        assert first.screen.phase == "waiting"
        ben.post(f"/t/{code}/join/")
        with ben.socket(code) as second:
            for visitor in (ann, ben):
                visitor.post(f"/t/{code}/ready/")
            for socket in (first, second):
                socket.until(lambda screen: screen.version == 1)
            mover, other = sorted((first, second), key=lambda socket: socket.screen.phase)
            mover.send("draw")
            assert len(mover.until(lambda screen: screen.version == 2).hand) == 11
            assert len(other.until(lambda screen: screen.version == 2).hand) == 10
