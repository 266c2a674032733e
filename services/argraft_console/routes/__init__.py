"""The REST API, a module for each subject. A route only translates."""

from argraft_console.routes import (
    accounts,
    automatic,
    connectors,
    counts,
    drafts,
    events,
    files,
    known_posts,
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
        known_posts,
        points,
        drafts,
        wordings,
        review,
        counts,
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
