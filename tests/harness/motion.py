"""Watches what a page moves and sounds, and holds up the moves that it sends."""

from tests.harness.server import wait_until

_WATCH = """
window.flights = [];
window.sounds = 0;
window.cheered = [];
new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const node of added) if (node.matches?.("#moment > p")) cheered.push(node.textContent);
}).observe(document, { childList: true, subtree: true });
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, timing) {
    if (this.matches(".ghost")) {
        const [from, to] = frames.map((frame) => new DOMMatrix(frame.transform));
        const width = this.offsetWidth;
        const middle = ({ a, e, f }) => [e + (a * width) / 2, f + a * width * 0.7];
        const card = this.querySelector("use")?.getAttribute("href").slice(-2) ?? "back";
        if (`${from}` !== `${to}`) flights.push({ card, from: middle(from), to: middle(to) });
    }
    return animate.call(this, frames, timing);
};
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (time) {
        sounds++;
        start.call(this, time);
    };
}
"""
_PATIENT = """{
    const { setTimeout: later } = window;
    window.setTimeout = (then, wait) => (wait >= 3000 ? 0 : later(then, wait));
}"""


def watched(person):
    """Call it before the first visit."""
    person.context.add_init_script(_WATCH)
    return person


def flights(person):
    """Returns the flights since the last call, each with its card and the middles of its ends."""
    return person.page.evaluate("flights.splice(0)")


def sounds(person):
    """Counts the tones and rustles since the last call."""
    return person.page.evaluate("[sounds, (sounds = 0)][0]")


def moments(person):
    return person.page.evaluate("cheered")


def is_in(point, box):
    x, y = point
    return 0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"]


def went(flown, card, source, target):
    return any(
        each["card"] == card and is_in(each["from"], source) and is_in(each["to"], target)
        for each in flown
    )


class HeldMoves:
    """Opens a table through a socket that passes a move on only when it is told to."""

    def __init__(self, person, path, *, is_patient=True):
        self._person, self._held, heard = person, [], []
        if is_patient:
            person.context.add_init_script(_PATIENT)

        def relay(route):
            server = route.connect_to_server()
            server.on_message(lambda message: (route.send(message), heard.append(message)))
            route.on_message(lambda message: self._held.append((server, message)))

        person.page.route_web_socket("**/ws/**", relay)
        person.visit(path)
        wait_until(lambda: person.state() and heard, "the socket")

    def release(self):
        wait_until(lambda: self._person.state() and self._held, "a move")
        server, message = self._held.pop(0)
        server.send(message)
