"""The Flask application."""

import mimetypes
from collections.abc import Callable
from typing import Any

from flask import Flask, Response, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

import boardsim
from boardsim.core.errors import BadInput, Failure
from boardsim.web import guards
from boardsim.web.routes import launch, runs, strategies
from boardsim.web.saving import AlreadySaved
from boardsim.web.site import Site

FORMS = ("/", "/play", "/edit", "/tournament", "/search", "/openings", "/position", "/compare", "/sql")
VIEWS = (*FORMS, "/runs", "/runs/<run>", "/runs/<run>/strategies/<entrant>", "/runs/<run>/games/<game>")
# Windows takes these from its registry, where they may be text/plain. A browser then refuses the file.
FILE_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _App(Flask):
    def wsgi_app(self, environ: dict[str, Any], start_response: Callable[..., Any]) -> Any:
        with boardsim.refusing_python():
            return super().wsgi_app(environ, start_response)


def create_app(site: Site) -> Flask:
    for ending, kind in FILE_TYPES.items():
        mimetypes.add_type(kind, ending)
    app = _App(__name__)
    app.config["MAX_CONTENT_LENGTH"] = guards.MAX_REQUEST_BYTES
    app.extensions["site"] = site
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(guards.check_request)
    app.after_request(guards.add_headers)
    for module in (strategies, launch, runs):
        app.register_blueprint(module.routes, url_prefix="/api")

    def page(**_: str) -> Response:
        return app.send_static_file("index.html")

    for address in VIEWS:
        app.add_url_rule(address, view_func=page)
    app.register_error_handler(HTTPException, lambda error: _refusal(error.description, error.code))
    app.register_error_handler(AlreadySaved, lambda error: _refusal(error, 409))
    app.register_error_handler(BadInput, lambda error: _refusal(error, 400))
    app.register_error_handler(RecursionError, lambda error: _refusal("the request is nested too deeply", 400))
    app.register_error_handler(UnicodeEncodeError, lambda error: _refusal("the request is not valid Unicode", 400))
    app.register_error_handler(Failure, lambda error: _refusal(error, 500))
    return app


def _refusal(message: object, status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return {"error": str(message)}, status
    return Response(str(message), status, mimetype="text/plain")
