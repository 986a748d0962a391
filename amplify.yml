version: 1
backend:
  phases:
    build:
      commands:
        - nvm install 24
        - npm ci --cache .npm --prefer-offline
        - sh scripts/deploy-backend.sh
frontend:
  phases:
    build:
      commands:
        - nvm use 24
        - npm run build
  artifacts:
    baseDirectory: dist
    files:
      - '**/*'
  cache:
    paths:
      - .npm/**/*
