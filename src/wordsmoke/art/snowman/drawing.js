// Its stylesheet does all the melting.
export const snowman = () => () => {};
