"""Drafts a pack from an article, and audits a pack against one.

An article goes through ``readers`` (bytes to lines), ``repair`` (clean lines), ``finders``
(tables), ``sections`` (headings), ``draft`` (entries), ``accounting`` (notes on what is in no
entry) and ``save``, in that order.
"""
