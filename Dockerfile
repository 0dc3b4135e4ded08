FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 \
    PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    JUSTONE_MODELS_DIR=/models
WORKDIR /app

# The libraries come first, so that a change to the code does not install them again.
COPY requirements.txt ./
RUN sed '/^-e /d' requirements.txt >libraries.txt && pip install -r libraries.txt

# Empty, speech, or speech,voices (Piper, which is GPL).
ARG JUSTONE_EXTRAS=
COPY . .
RUN pip install -c requirements-all.txt -e ".${JUSTONE_EXTRAS:+[$JUSTONE_EXTRAS]}" \
    && useradd --create-home --uid 1000 justone \
    && install -d -o justone /models

USER 1000
EXPOSE 8000
CMD ["justone", "web"]
