// The page's addresses. Secrets go after the #, which a browser does not send to the server.

export function gameAddress(id, secrets = {}) {
  const address = new URL(`./?game=${encodeURIComponent(id)}`, location.href);
  address.hash = new URLSearchParams(Object.entries(secrets).filter(([, secret]) => secret));
  return address.href;
}

export const privateAddress = (id, { token, invite }) => gameAddress(id, { seat: token, invite });

export function readAddress() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  return {
    id: new URLSearchParams(location.search).get("game"),
    hasSecrets: location.hash !== "",
    invite: secrets.get("invite"),
    seat: secrets.get("seat"),
    joining: secrets.get("joining"),
  };
}

export const showAddress = (address) => history.replaceState(null, "", address);
