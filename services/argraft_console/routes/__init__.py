"""The REST API, a module for each subject. A route only translates."""

from argraft_console.routes import accounts, events, maps, nodes, operations, placing, posts, review

ROUTERS = [subject.router for subject in (posts, maps, review, placing, nodes, events, operations, accounts)]
