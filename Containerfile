# Its folder must hold a release's `trax` for Linux, which needs no libraries.
FROM scratch
COPY --chmod=755 trax /trax
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/trax"]
CMD ["serve", "--address", "0.0.0.0:8080"]
