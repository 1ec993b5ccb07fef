// The floor for the rows that go over HTTP: Express with nothing in front of it.
import express from 'express';

const { FOLDER: root, PORT } = process.env;

express()
  .get('/api/health', (_request, response) => response.json({ ok: true }))
  .get('/favicon.ico', (_request, response) => response.sendStatus(204))
  .get('/:name', (request, response) => response.sendFile(request.params.name, { root }))
  .listen(Number(PORT), '127.0.0.1');
