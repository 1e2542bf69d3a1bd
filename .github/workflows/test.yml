name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  local-stack:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # It builds the earlier releases.
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: |
            .local/tools
            target
          key: ${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth
      - run: ./run test full

  dx-serve:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .local/tools
          key: dx-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - run: ./run test dx

  supabase-start:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      DO_NOT_TRACK: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npx supabase start
      - name: Run the browser tests against it
        run: |
          eval "$(npx supabase status --output env)"
          export SUPABASE_URL="$API_URL" SUPABASE_PUBLISHABLE_KEY="$PUBLISHABLE_KEY" SUPABASE_DB_URL="$DB_URL"
          export SUPABASE_SECRET_KEY="$SECRET_KEY"
          ./run doctor
          ./run test browser
