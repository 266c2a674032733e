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
    wordings,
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
        wordings,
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
