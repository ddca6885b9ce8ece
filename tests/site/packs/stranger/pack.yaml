# Every text holds markup of each kind that the site is made with. All of it must stay text.
format: 1
id: stranger
title: &text '"''></title></script><img class=planted src=x onerror=alert(1)> [planted](x.md) {% planted %} &lt;'
summary: *text
credit: {author: *text, work: *text, version: *text, note: *text}
defaults: {rules: [stranger]}
site: {name: *text}
