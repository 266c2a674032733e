"""The REST API, a module for each subject. A route only translates."""

from argraft_console.routes import (
    accounts,
    automatic,
    connectors,
    drafts,
    events,
    files,
    holdings,
    maps,
    models,
    nodes,
    operations,
    placing,
    points,
    posts,
    privacy,
    reports,
    review,
)

ROUTERS = [
    subject.router
    for subject in (
        posts,
        maps,
        files,
        holdings,
        points,
        drafts,
        review,
        reports,
        automatic,
        placing,
        nodes,
        events,
        connectors,
        models,
        operations,
        accounts,
        privacy,
    )
]
