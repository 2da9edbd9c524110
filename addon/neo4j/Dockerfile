FROM neo4j:5.26

COPY start.sh /start.sh
ENTRYPOINT ["tini", "-g", "--", "/start.sh", "/data", "/config", "/share"]
CMD ["/startup/docker-entrypoint.sh", "neo4j"]
