"""Helpers for browser tests: `from browser.harness import open_app`."""

import json

PHONE = {"width": 360, "height": 640}
START_TIMEOUT_MS = 60_000


def wait_for(page, attribute):
    """Waits until <html> has an attribute, such as data-offline."""
    page.wait_for_selector(f"html[{attribute}]", state="attached", timeout=START_TIMEOUT_MS)


def wait_until_ready(page):
    outcome = "html[data-ready], html[data-boot=failed]"
    html = page.wait_for_selector(outcome, state="attached", timeout=START_TIMEOUT_MS)
    assert html.get_attribute("data-ready") is not None, page.inner_text("#splash-message")


def open_app(page, address=""):
    """Opens a route such as "#/rules", or a whole URL, and waits until Python is handling taps."""
    page.goto(address or "./", wait_until="commit")
    wait_until_ready(page)
    return page


def reload_app(page):
    page.reload(wait_until="commit")
    wait_until_ready(page)


def run_python(page, code):
    """Runs code in the page's interpreter and returns its variable `result`, by way of JSON."""
    script = f"""
import js, json, traceback
try:
    scope = {{}}
    exec({code!r}, scope)
    js.pythonReply(json.dumps({{"result": scope.get("result")}}))
except Exception:
    js.pythonReply(json.dumps({{"error": traceback.format_exc()}}))
"""
    add_script = """text => new Promise(resolve => {
        window.pythonReply = resolve;
        document.head.append(Object.assign(document.createElement("script"), {type: "py", text}));
    })"""
    reply = json.loads(page.evaluate(add_script, script))
    assert "error" not in reply, reply["error"]
    return reply["result"]


def watch(context, origin):
    """A list that grows with each uncaught error, console error and request to another origin."""
    found = []

    def on_console(message):
        if message.type == "error":
            found.append(f"console error: {message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith((origin, "blob:", "data:")):
            found.append(f"request to another origin: {request.url}")

    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda error: found.append(f"uncaught error: {error.error}"))
    return found
